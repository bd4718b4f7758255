<!-- The picture of the brush that takes a gem away. -->
<script lang="ts"></script>

<svg display="none">
  <defs>
    <g id="brush-empty" fill="none" stroke="#cfc4ff" stroke-width="7" stroke-linejoin="round">
      <path d="M-40 12L6-34l34 34L6 34h-24zM-20-8l34 34M6 34h36" />
    </g>
  </defs>
</svg>
