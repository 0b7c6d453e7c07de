<script lang="ts">
  import type { Joined, SignUp } from '../../api/generated';
  import { deviceSecret, keepPass } from '../../api/passes';
  import { api, explain } from '../../api/request';

  const form = $state({ name: '', pronouns: '' });
  let fault = $state('');

  async function signUp(): Promise<void> {
    try {
      keepPass(await api<Joined>('/weekend/sign-ups', { body: { ...form, device: deviceSecret() } satisfies SignUp }));
      location.replace('/me');
    } catch (error) {
      fault = explain(error);
    }
  }
</script>

<form class="stack" onsubmit={signUp}>
  <label>The name that the screens should show <input bind:value={form.name} maxlength="120" required /></label>
  <label>Pronouns, if you like <input bind:value={form.pronouns} maxlength="30" autocapitalize="none" /></label>
  <button class="gold">Sign up</button>
  <p class="fault" role="alert">{fault}</p>
</form>
<p class="quiet">The organiser will accept you. This phone then leads you to each of your games.</p>

<style>
  form {
    width: min(22rem, 100%);
    text-align: left;
  }
</style>
