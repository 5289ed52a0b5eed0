<!-- @component An error `message` from the server, worded for the user, with a retry button if `onretry` is set. -->
<script lang="ts">
  import { Notice } from "@oriel/view";
  import { toUserMessage } from "../state/user-message.ts";

  let { message, onretry }: { message: string; onretry?: () => void } = $props();
</script>

<Notice tone="danger" action={onretry && "Try again"} onaction={onretry}>{toUserMessage(message)}</Notice>
