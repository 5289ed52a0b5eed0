<!-- @component Lets the user choose the encoding of the file `name`, which is not valid UTF-8, and passes it to `onpick`. -->
<script lang="ts">
  import { ENCODINGS } from "../lib/encodings.ts";

  let { name, onpick }: { name: string; onpick: (encoding: string) => void } = $props();

  let encoding = $state("windows-1252");
</script>

<select aria-label="Encoding of {name}" bind:value={encoding}>
  {#each Object.entries(ENCODINGS) as [value, region] (value)}
    <option {value}>{region} ({value})</option>
  {/each}
</select>
<button type="button" aria-label="Read again: {name}" onclick={() => onpick(encoding)}>Read again</button>

<style>
  select {
    max-width: 200px;
  }
</style>
