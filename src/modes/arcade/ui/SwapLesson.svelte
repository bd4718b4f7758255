<!-- A newcomer's first instruction. -->
<script lang="ts"></script>

<p>Swap two gems to line up three of a colour</p>

<style>
  p {
    margin-top: 0.15rem;
    color: var(--gold);
    font-size: 0.85rem;
    font-weight: 700;
    line-height: 1.12;
    text-align: center;
  }
</style>
