<!-- A newcomer's first instruction. -->
<script lang="ts"></script>

<p class="centred">Swap two gems to line up three of a colour</p>

<style>
  p {
    margin-block-start: var(--space-1);
    color: var(--gold);
    font-size: var(--font-sm);
    font-weight: 700;
    line-height: 1.12;
  }
</style>
