import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n/index.ts";
import { requestErrorText } from "./api.ts";

/**
 * Gives the answer to a request, or the text to show in its place. It asks again when `inputs` change, and keeps
 * the earlier answer meanwhile.
 */
export function useFetched<Answer extends object>(
  request: () => Promise<Answer>,
  inputs: readonly unknown[],
): Answer | string {
  const [answer, setAnswer] = useState<Answer | string>(t.common.loading);
  useEffect(() => {
    let isWanted = true;
    void request()
      .catch(requestErrorText)
      .then((latest) => isWanted && setAnswer(latest));
    return () => {
      isWanted = false;
    };
  }, inputs);
  return answer;
}
