for (const button of document.querySelectorAll('.fold')) {
  button.addEventListener('click', () => {
    const isFolded = button.closest('.thread')?.classList.toggle('folded');
    button.setAttribute('aria-expanded', String(!isFolded));
    button.textContent = isFolded ? '[+]' : '[–]';
  });
}
