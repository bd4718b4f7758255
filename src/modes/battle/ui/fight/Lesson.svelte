<script lang="ts">
  interface Props {
    text: string;
    onskip: () => void;
  }

  const { text, onskip }: Props = $props();
</script>

<section aria-label="Tips">
  <p aria-live="polite">{text}</p>
  <button onclick={onskip}>Skip tips</button>
</section>

<style>
  section {
    position: relative;
    flex: 1.15;
    align-self: center;
    max-width: 15em;
    margin: 0.25em 0.4em 0.25em 0;
    padding: 0.45em 0.6em 1.5em;
    border: 1px solid transparent;
    border-radius: 0.7em;
    background: #fff6dc;
    box-shadow: 0 0.3em 0.8em #0008;
    color: #2b1a02;
  }

  p {
    font-size: 0.8em;
    font-weight: 700;
    line-height: 1.2;
  }

  button {
    position: absolute;
    right: 0;
    bottom: 0;
    height: var(--touch);
    padding: calc(var(--touch) - 1.9em) 0.8em 0;
    border: 0;
    background: none;
    font-size: 0.75em;
    text-decoration: underline;
    cursor: pointer;
  }

  @container stage (max-height: 700px) {
    section {
      flex: 1.7;
    }

    p {
      font-size: 0.75em;
      line-height: 1.15;
    }
  }
</style>
