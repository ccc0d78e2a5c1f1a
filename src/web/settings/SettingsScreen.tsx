import { COACH_MODES, COACH_SOURCES } from "../../analysis/coach/advice.ts";
import { LANGUAGES } from "../../locales/index.ts";
import { t } from "../i18n/index.ts";
import { settingsText as words } from "../i18n/screens.ts";
import { href } from "../platform/router.ts";
import { playSound } from "../play/sound/sound.ts";
import { PACES, preferences, setPreferences } from "../storage/preferences.ts";
import { Select, Switch } from "../ui/Fields.tsx";
import { Page } from "../ui/Page.tsx";

const LANGUAGE_CHOICES = ["auto", ...Object.keys(LANGUAGES)];

export const SettingsScreen = () => (
  <Page title={t.common.settings}>
    <div class="panel">
      <Select
        label={words.language}
        value={LANGUAGE_CHOICES.includes(preferences.value.language) ? preferences.value.language : "auto"}
        values={LANGUAGE_CHOICES}
        nameOf={(code) => LANGUAGES[code]?.name ?? words.automatic}
        onChange={(language) => {
          setPreferences({ language });
          location.reload();
        }}
      />
    </div>
    <h2>{words.table}</h2>
    <div class="panel">
      <Select
        label={words.pace}
        value={preferences.value.pace}
        values={PACES}
        nameOf={(pace) => words.paces[pace]}
        onChange={(pace) => setPreferences({ pace })}
      />
      <Switch
        label={words.sound}
        value={preferences.value.sound}
        onChange={(sound) => {
          setPreferences({ sound });
          if (sound) playSound("chip");
        }}
      />
      {"vibrate" in navigator && (
        <Switch
          label={words.vibration}
          value={preferences.value.vibration}
          onChange={(vibration) => setPreferences({ vibration })}
        />
      )}
      <Switch
        label={words.shortcuts}
        help={words.shortcutsHelp(t.keys.hit, t.keys.stand)}
        value={preferences.value.shortcuts}
        onChange={(shortcuts) => setPreferences({ shortcuts })}
      />
    </div>
    <h2>{words.coach}</h2>
    <div class="panel">
      <Select
        label={words.when}
        help={words.whenHelp}
        value={preferences.value.coach}
        values={COACH_MODES}
        nameOf={(mode) => words.modes[mode]}
        onChange={(coach) => setPreferences({ coach })}
      />
      <Select
        label={words.from}
        help={words.fromHelp}
        value={preferences.value.coachFrom}
        values={COACH_SOURCES}
        nameOf={(source) => words.sources[source]}
        onChange={(coachFrom) => setPreferences({ coachFrom })}
      />
    </div>
    <small>{words.kept}</small>
    <a class="button" href={href("review", "data")}>
      {words.data}
    </a>
  </Page>
);
