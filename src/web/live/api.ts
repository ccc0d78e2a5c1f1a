import { ServerApi } from "../../client/server-api.ts";
import { UpcardError } from "../../core/errors.ts";
import { isRefusalCode, type TableLocation } from "../../table/live/protocol.ts";
import { liveText } from "../i18n/screens.ts";
import { tokenFor } from "./identity.ts";

/** The server sits beside the page, under whatever path. */
export const server = new ServerApi(new URL(".", location.href));

/** The server's own message is in English, so it is never shown. A newer server may send codes that this page lacks. */
export const serverRefusalText = (code: string): string =>
  liveText.refusals[isRefusalCode(code) ? code : "bad-input"];

export const requestErrorText = (error: unknown): string =>
  error instanceof UpcardError ? serverRefusalText(error.code) : liveText.unreachable;

export const findTable = (code: string): Promise<TableLocation> => server.findTable(code, tokenFor(code));
