<!-- The obstacles' drawings, and two that only the editor needs. -->
<script lang="ts">
  import ObstacleDefs from '../ObstacleDefs.svelte';
</script>

<ObstacleDefs />
<svg display="none">
  <defs>
    <g id="any-gem" fill="none" stroke="#cfc4ff" stroke-width="5" stroke-linejoin="round">
      <path d="M-22-6l11-14h22l11 14L0 21zM-22-6h44" />
    </g>
    <g id="brush-any">
      <rect x="-46" y="-46" width="92" height="92" rx="14" fill="#2c2452" />
      <use href="#any-gem" transform="scale(1.35)" />
    </g>
    <g id="brush-hole" fill="none" stroke="#cfc4ff" stroke-width="6" stroke-linecap="round">
      <rect x="-42" y="-42" width="84" height="84" rx="14" stroke-dasharray="10 15" />
      <path d="M-16-16l32 32m0-32l-32 32" />
    </g>
  </defs>
</svg>
