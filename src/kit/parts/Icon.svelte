<script lang="ts" module>
  const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';
  const PATHS = {
    menu: 'M4 6.5h16M4 12h16M4 17.5h16',
    close: 'M6 6l12 12M18 6L6 18',
    back: 'M14.5 5l-7 7 7 7',
    next: 'M9.5 5l7 7-7 7',
    up: 'M5 14.5l7-7 7 7',
    down: 'M5 9.5l7 7 7-7',
    hint: 'M9.5 21h5M9 17l-1-3-2.5-4L8 4.5 12 3l4 1.5 2.5 5.5-2.5 4-1 3z',
    sound: `${SPEAKER}M15.5 9l1.5 3-1.5 3M18.5 6l2.5 6-2.5 6`,
    muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
    pause: 'M8.5 5v14M15.5 5v14',
    play: 'M7.5 4.5v15L19.5 12z',
    undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h11l5 4v3l-5 4h-5',
    redo: 'M15.5 4.5L20 9l-4.5 4.5M20 9H9l-5 4v3l5 4h5',
    restart: 'M20 4v5h-5M20 9l-5-4.5H9L4 9v6l5 5h6l4.5-4.5',
    finish: 'M6 21V4h13l-3 4.5 3 4.5H6',
    share: 'M12 15V3.5M8 7l4-4 4 4M7 11H5v9h14v-9h-2',
    link: 'M9 15l6-6M10.5 7L14 3.5h3.5l3 3V10L17 13.5M13.5 17L10 20.5H6.5l-3-3V14L7 10.5',
    chart: 'M5 20v-7M12 20V4M19 20V9',
    calendar: 'M4 6h16v14H4zM4 11h16M8.5 3.5v4M15.5 3.5v4',
    settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
    help: 'M8 8l2-3.5h4L16.5 8 12 12.5V15M12 19v.5',
    keys: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14.5h8',
    qr: 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14v3h3M20 14h.1M20 20h-6',
    add: 'M12 5v14M5 12h14',
    subtract: 'M5 12h14',
    copy: 'M9 9h11v11H9zM15 5V4H4v11h1',
    delete: 'M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13',
    mirror: 'M12 3v18M8.5 7v10H3zM15.5 7v10H21z',
    fall: 'M12 4v12M7 11l5 5 5-5M5 20h14',
    cave: 'M2.5 20L5 9l7-5 7 5 2.5 11H15v-5l-3-3-3 3v5z',
    edit: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
    check: 'M5 12.5l5 5L19 7',
  };

  export type IconName = keyof typeof PATHS;

  /** These point back or onwards, so they follow the direction of the text. */
  const POINTING: readonly IconName[] = ['back', 'next', 'undo', 'redo'];
</script>

<script lang="ts">
  const { name }: { name: IconName } = $props();
</script>

<svg class={{ mirrors: POINTING.includes(name) }} viewBox="0 0 24 24" aria-hidden="true">
  <path d={PATHS[name]} />
</svg>

<style>
  svg {
    width: 1.3em;
    height: 1.3em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .mirrors {
    scale: var(--direction) 1;
  }
</style>
