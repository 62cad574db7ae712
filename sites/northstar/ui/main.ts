const order = document.querySelector<HTMLSelectElement>('select[name=sort]');

order?.addEventListener('change', () => order.form?.requestSubmit());

export {};
