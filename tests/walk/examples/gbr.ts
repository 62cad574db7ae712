export const examples = {
  'POST /signin.html': ({ account: { email, password } }) => ({ form: { email, password, next: '' } }),
  'POST /subscribe.html': ({ account: { name, email } }, random) => ({
    form: { name, email, plan: random.pick(['digital', 'print']), billing: random.pick(['monthly', 'annual']) },
  }),
};
