for (const form of document.querySelectorAll('form.cancel')) {
  form.addEventListener('submit', (event) => {
    if (!confirm('Cancel this appointment? The time will be offered to other patients.')) event.preventDefault();
  });
}

export {};
