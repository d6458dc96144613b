const PATHS = {
  home: "M3 12l9-8 9 8M5.5 10v10h13V10M10 20v-5h4v5M16 7.5V4.5h2.5v5",
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6L6 18",
  book: "M12 7C10 5 6 5 3 6v13c3-1 7-1 9 1 2-2 6-2 9-1V6c-3-1-7-1-9 1zv13",
  chat: "M6 5h12a3 3 0 013 3v6a3 3 0 01-3 3h-7l-4 4v-4H6a3 3 0 01-3-3V8a3 3 0 013-3z",
  people:
    "M9 11a3.5 3.5 0 100-7 3.5 3.5 0 000 7zM2.5 20c0-8 13-8 13 0M16 4.5c3.5 1 3.5 5.5 0 6.5M18 14.5c2 .8 3.5 2.5 3.5 5.5",
  bot: "M7 8h10a3 3 0 013 3v6a3 3 0 01-3 3H7a3 3 0 01-3-3v-6a3 3 0 013-3zM12 8V4M9 12.5v2M15 12.5v2",
  sliders: "M4 7h8m4 0h4M4 17h4m4 0h8M14 9a2 2 0 100-4 2 2 0 000 4zM10 19a2 2 0 100-4 2 2 0 000 4z",
  swap: "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
  pause: "M9 5v14M15 5v14",
  clock: "M12 21a9 9 0 100-18 9 9 0 000 18zM12 7v5l3 2",
  link: "M9.5 14.5l5-5M11 7l2-2a4.2 4.2 0 016 6l-2 2M13 17l-2 2a4.2 4.2 0 01-6-6l2-2",
  phone: "M9 3h6a2 2 0 012 2v14a2 2 0 01-2 2H9a2 2 0 01-2-2V5a2 2 0 012-2zM11 18h2",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  door: "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
  flag: "M5 21V4h13l-3 4.5 3 4.5H5",
  send: "M4 12h15M13 6l6 6-6 6",
  next: "M9 6l6 6-6 6",
  list: "M9 7h11M9 12h11M9 17h11M4 7h1M4 12h1M4 17h1",
  sprout: "M12 21v-9M12 15c-5 0-8-3-8-8 5 0 8 3 8 8zM12 12c0-5 3-8 8-8 0 5-3 8-8 8z",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  check: "M6 12.5l4 4 8-9",
  previous: "M15 6l-6 6 6 6",
  back: "M20 12H5M11 6l-6 6 6 6",
  play: "M7 4.5v15l12-7.5z",
  undo: "M9 4L4 9l5 5M4 9h10.5a5.5 5.5 0 010 11H10",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 20.5h4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 15a3 3 0 100-6 3 3 0 000 6z",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  folder: "M3 19V5h6l2 3h10v11z",
  snow: "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9",
  drop: "M12 3c3 5 6 8 6 12a6 6 0 01-12 0c0-4 3-7 6-12z",
  steam: "M6 4c-4 6 4 10 0 16M12 4c-4 6 4 10 0 16M18 4c-4 6 4 10 0 16",
  minus: "M6 12h12",
  plus: "M6 12h12M12 6v12",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  disabled?: boolean;
  /** A number to show on the button, unless it is 0. */
  count?: number;
}

export function IconButton({ icon, label, onClick, pressed, disabled, count }: ButtonProps) {
  return (
    <button
      type="button"
      class="button quiet icon-button"
      title={label}
      aria-label={count ? `${label} ${count}` : label}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
    >
      <Icon name={icon} />
      {count ? (
        <span class="icon-count" translate={false}>
          {count}
        </span>
      ) : null}
    </button>
  );
}
