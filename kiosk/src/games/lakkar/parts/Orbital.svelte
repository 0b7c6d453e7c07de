<!-- The game’s emblem: a ring world, and its sun. -->
<svg viewBox="0 0 48 48" aria-hidden="true">
  <g fill="none" transform="rotate(-24 24 24)">
    <ellipse cx="24" cy="24" rx="21" ry="9" stroke="#2f8f8f" stroke-width="3" />
    <circle cx="24" cy="24" r="5" fill="#ffcf70" />
    <path d="M3 24a21 9 0 0 0 42 0" stroke="#a4f3ea" stroke-width="3" />
  </g>
</svg>

<style>
  svg {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    vertical-align: -0.25em;
  }
</style>
