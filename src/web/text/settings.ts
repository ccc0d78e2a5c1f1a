import { type SettingsText, settingsEn } from "./settings-en.ts";

export const settingsText: SettingsText = settingsEn;
