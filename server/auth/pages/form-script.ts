/** The forms work without this. It adds the Show button and keeps a double tap from posting twice. */
export const FORM_SCRIPT = `
const form = document.querySelector('form');
if (form) {
  const reveal = document.getElementById('reveal');
  const show = (shown) => {
    if (!reveal) return;
    form.password.type = shown ? 'text' : 'password';
    reveal.textContent = shown ? reveal.dataset.hide : reveal.dataset.show;
  };
  if (reveal) reveal.hidden = false;
  reveal?.addEventListener('click', () => show(form.password.type === 'password'));
  let sentAt = -Infinity;
  form.addEventListener('submit', (event) => {
    if (event.timeStamp - sentAt < 5000) return event.preventDefault();
    sentAt = event.timeStamp;
    show(false);
  });
}
`;
