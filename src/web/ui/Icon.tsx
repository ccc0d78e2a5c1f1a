const PATHS = {
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  chart: "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16",
  gear: "M10 3h4l.5 2.6 1.8 1 2.5-.8 2 3.4-2 1.8v2l2 1.8-2 3.4-2.5-.8-1.8 1L14 21h-4l-.5-2.6-1.8-1-2.5.8-2-3.4 2-1.8v-2l-2-1.8 2-3.4 2.5.8 1.8-1zM12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  info: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 11v5.5M12 7.6v.2",
  book: "M12 6c-2-1.6-5-2-8-2v14c3 0 6 .4 8 2 2-1.6 5-2 8-2V4c-3 0-6 .4-8 2v14",
  cap: "M2 9.5L12 5l10 4.5L12 14zM6 11.5V16c1.5 3 10.5 3 12 0v-4.5",
  trend: "M4 4v16h16M7.5 15l4-4.5 3 2.5L19.5 7",
  flask: "M9 3h6M10 3v6l-5.3 9.7A1.5 1.5 0 0 0 6 21h12a1.5 1.5 0 0 0 1.3-2.3L14 9V3M7 15h10",
  people:
    "M9 4.5a3.3 3.3 0 1 0 0 6.6 3.3 3.3 0 0 0 0-6.6M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.3 3.3 0 0 1 0 6.2M18 14.6c2.1 1 3.5 3 3.5 5.4",
  shield: "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6z",
  "shield-tick": "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM8.5 12l2.5 2.5 4.5-5",
  "shield-cross": "M12 3l7.5 3v5.5c0 4.5-3 8-7.5 9.5-4.5-1.5-7.5-5-7.5-9.5V6zM9.5 9.5l5 5m0-5l-5 5",
  robot: "M5 9h14v10H5zM12 9V5M9.5 13v1.5M14.5 13v1.5M2 13v3M22 13v3",
  hidden: "M3 10c4 6 14 6 18 0M6 13.5L4 16.5M12 15v3.5M18 13.5l2 3",
  eye: "M2 12c5-8.5 15-8.5 20 0-5 8.5-15 8.5-20 0M12 9.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6",
  sliders: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
};

type IconName = keyof typeof PATHS;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={PATHS[name]} />
  </svg>
);

export const IconLink = ({ name, label, href }: { name: IconName; label: string; href: string }) => (
  <a class="icon-button" href={href} aria-label={label} title={label}>
    <Icon name={name} />
  </a>
);

export const IconButton = ({ name, label, onClick }: { name: IconName; label: string; onClick(): void }) => (
  <button type="button" class="icon-button" aria-label={label} title={label} onClick={onClick}>
    <Icon name={name} />
  </button>
);
