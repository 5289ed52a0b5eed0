<!-- @component A select for one parse option. Its first entry leaves the option unset, and shows the `detected` value. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    value: Value | undefined;
    choices: Partial<Record<string, string>>;
    detected?: string;
  }

  let { label, value = $bindable(), choices, detected }: Props = $props();

  const entries = $derived(Object.entries({ ...(value && { [value]: value }), ...choices }));
</script>

<label>
  {label}
  <select bind:value>
    <option value={undefined}>
      {detected === undefined ? "Detect" : `Detect (${choices[detected] ?? detected})`}
    </option>
    {#each entries as [choice, text] (choice)}<option value={choice}>{text}</option>{/each}
  </select>
</label>
