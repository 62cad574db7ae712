// A new order applies at once; the other fields wait for the button.
const order = document.querySelector<HTMLSelectElement>('select[name=order]');
order?.addEventListener('change', () => order.form?.requestSubmit());

export {};
