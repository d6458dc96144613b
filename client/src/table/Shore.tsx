const SPRUCE = "l-7 12h3l-6 11h4l-6 11h24l-6-11h4l-6-11h3z";

/** The winners' backdrop: the sun comes up over the lake, and the cabin hoists its pennant. */
export function Shore() {
  return (
    <svg viewBox="0 0 300 66" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <path fill="#f7dfa6" d="M0 0h300v66H0z" />
      <circle class="rises" cx="78" cy="32" r="15" fill="#eba92f" />
      <path fill="#5f8570" d="M0 44Q30 30 70 41T150 38 300 42v8H0z" />
      <path fill="#5d8fb0" d="M0 46h300v20H0z" />
      <path class="glows" stroke="#fbe7ae" stroke-width="1.5" d="M64 50h28M69 55h18M74 60h8" />
      <path fill="#35682f" d="M170 66q30-16 130-16v16zM0 52q40 2 58 14H0z" />
      <path fill="#24493f" d={`M18 24${SPRUCE}M38 30${SPRUCE}M286 20${SPRUCE}`} />
      <path fill="#a82c22" d="M240 38h32v18h-32z" />
      <path fill="#3b2a1a" d="M235 39l21-14 7 4.7V24h4v8.3l10 6.7z" />
      <path fill="#fbf3df" d="M245 43h8v7h-8zM260 43h7v13h-7z" />
      <path stroke="#6b4123" stroke-width="1.6" d="M212 59V8" />
      <g class="rises">
        <path fill="#27557f" d="M213 9q16 0 36 7-20 0-36 5z" />
        <path fill="none" stroke="#fffdf6" stroke-width="2" d="M221 9.5v10M213 15q12-1 26 0" />
      </g>
    </svg>
  );
}
