<script lang="ts">
  const berries = [
    [12, 19.5],
    [8.7, 14.5],
    [15.3, 14.5],
    [5.5, 9],
    [18.5, 9],
    [12, 9],
  ];
</script>

<!-- Every picture, drawn once on a grid of 24. -->
<svg class="unseen" aria-hidden="true">
  <symbol id="infantry" viewBox="0 0 24 24">
    <path fill="#8ccf3f" stroke="#1a0d14" d="M12 7C8 4 2.5 6.5 2.5 12.5S7 23.5 12 21.5c5 2 9.5-3 9.5-9S16 4 12 7z" />
    <path fill="#2f8a3a" stroke="#1a0d14" stroke-width=".7" d="M12 7c0-4 2-6 6-5.5C17.5 5 15 6 12 7z" />
    <path fill="none" stroke="#eaffc9" stroke-width="1.4" stroke-linecap="round" d="M5.7 12.5q.2-2.8 2.5-3.5" />
  </symbol>
  <symbol id="cavalry" viewBox="0 0 24 24">
    <circle cx="12" cy="13" r="9.5" fill="#ff9420" stroke="#1a0d14" />
    <path fill="#2f8a3a" stroke="#1a0d14" stroke-width=".7" d="M12 5C10 1.5 7 1.5 5 2.5 7 5.5 9.5 6 12 5z" />
    <path stroke="#b85400" stroke-width="1.3" stroke-linecap="round" d="M16 17h0m2-3h0m-5 5h0m2-5h0" />
    <path fill="none" stroke="#ffe2b8" stroke-width="1.4" stroke-linecap="round" d="M5.7 12.5q.2-2.8 2.5-3.8" />
  </symbol>
  <symbol id="artillery" viewBox="0 0 24 24">
    <path
      fill="#ffe03d"
      stroke="#1a0d14"
      stroke-linejoin="round"
      d="M17 1.5h3v3c5 9-3 22-18.5 15.5v-2.5C11 17 17 13 17.5 4.5z"
    />
    <path fill="none" stroke="#c79a00" d="M19 7c0 8-6 12.5-14 12" />
  </symbol>
  <symbol id="grapes" viewBox="0 0 24 24">
    <path fill="#5cb85a" d="M12 6c0-4 3-5.5 7-4.5C18 5 15 6 12 6z" />
    <g fill="#b583f0" stroke="#1a0d14" stroke-width=".8">
      {#each berries as [cx, cy], index (index)}
        <circle {cx} {cy} r="3.7" />
      {/each}
    </g>
  </symbol>
  <symbol id="peppers" viewBox="0 0 24 24">
    <path
      fill="#f2392d"
      stroke="#4d0705"
      stroke-width=".7"
      d="M12 7C8 4 2.5 6 3.2 12c.4 4 1.5 10 4.8 10 1.3 0 1.8-.8 2.2-.8S11 22.5 12 22.5s1.4-1.3 1.8-1.3.9.8 2.2.8c3.3 0 4.4-6 4.8-10C21.5 6 16 4 12 7z"
    />
    <path
      fill="none"
      stroke="#a8140e"
      stroke-width=".8"
      stroke-linecap="round"
      d="M10 9q-1.8 5 .2 12M14 9q1.8 5-.2 12"
    />
    <path fill="none" stroke="#ffc4ba" stroke-width="1.1" stroke-linecap="round" d="M5.6 12q-.3-2.8 1.7-3.6" />
    <path fill="none" stroke="#4fae4d" stroke-width="2.2" stroke-linecap="round" d="M12 7q-.3-3.5 2.5-5M9.5 7h5" />
  </symbol>
  <symbol id="lego" viewBox="0 0 24 24">
    <path fill="#58b6ff" stroke="#1a0d14" stroke-linejoin="round" d="M2 9h3V5h5v4h4V5h5v4h3v12H2z" />
  </symbol>
  <symbol id="plant" viewBox="0 0 24 24"><path d="M2 22V10l5.5 3.5V10l5.5 3.5V10l4 2.5V2h5v20z" /></symbol>
  <symbol id="terrain" viewBox="0 0 24 24"><path d="M0 21 9 4l5 9 3-4 7 12z" /></symbol>
  <symbol id="home" viewBox="0 0 24 24"><path d="m1 6 6 6 5-9 5 9 6-6-2.5 15h-17z" /></symbol>
  <symbol id="territories" viewBox="0 0 24 24"><path d="M1 4h13v7H1zm15 0h7v7h-7zM1 13h7v7H1zm9 0h13v7H10z" /></symbol>
  <symbol id="microphone" viewBox="0 0 24 24">
    <path d="M8 5a4 4 0 0 1 8 0v6a4 4 0 0 1-8 0zM4 11h2a6 6 0 0 0 12 0h2a8 8 0 0 1-7 8v4h-2v-4a8 8 0 0 1-7-8z" />
  </symbol>
  <symbol id="turn" viewBox="0 0 24 24">
    <path d="M12 3a9 9 0 1 0 8.7 11.5h-3.2A6 6 0 1 1 16 7.6L13 11h9V2l-3.7 3.6A9 9 0 0 0 12 3z" />
  </symbol>
  <symbol id="zoom" viewBox="0 0 24 24">
    <path fill="none" stroke="currentColor" stroke-width="3" d="m15 15 7 7M10 3a7 7 0 1 0 .01 0" />
  </symbol>
  <symbol id="hat" viewBox="0 0 48 48">
    <path
      fill="#0c0510"
      stroke="#eec464"
      stroke-width="1.5"
      stroke-linejoin="round"
      d="M12 4q12-3 24 0l-3 33q9 1 11 4-4 5-20 5T4 41q2-3 11-4z"
    />
    <path fill="#eec464" d="M14.3 30q9.7 3 19.4 0l-.6 7q-9.1 3-18.2 0z" />
    <use href="#peppers" x="16" y="10" width="16" height="16" />
  </symbol>
</svg>
