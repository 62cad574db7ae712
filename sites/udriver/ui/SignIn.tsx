import { type ReactNode, useState } from 'react';
import { api } from '../../kit/ui/api.ts';
import { Form, Refusal } from '../../kit/ui/Form.tsx';
import { useSubmission } from '../../kit/ui/forms.ts';
import { useTitle } from '../../kit/ui/routing.tsx';
import { CityMap } from './CityMap.tsx';
import { Logo } from './pictures.tsx';

/** Stands in for whatever page was asked for, which a reload then shows. */
export function SignIn(): ReactNode {
  useTitle('Sign in | Kerbly');
  const [email, setEmail] = useState('');
  const [code, setCode] = useState('');
  const [codesSent, setCodesSent] = useState(0);
  const { error, isBusy, run } = useSubmission();

  const send = () =>
    run(async () => {
      await api('POST', 'session/code', { email });
      setCode('');
      setCodesSent(codesSent + 1);
    });
  const verify = () => run(() => api('POST', 'session', { code }).then(() => location.reload()));

  return (
    <>
      <header className="top">
        <Logo />
      </header>
      <main className="stage">
        <CityMap />
        {codesSent === 0 ? (
          <Form key="email" className="panel padded" noValidate onSubmit={send}>
            <h1>Sign in to ride</h1>
            <p className="muted">No password needed. We will email you a six-digit code.</p>
            <label className="field">
              Email
              <input type="email" autoComplete="email" value={email} onChange={(e) => setEmail(e.target.value)} />
            </label>
            <Refusal error={error} />
            <button type="submit" className="primary" disabled={isBusy}>
              Send code
            </button>
          </Form>
        ) : (
          <Form key="code" className="panel padded" noValidate onSubmit={verify}>
            <h1>Check your email</h1>
            <p className="muted" role="status">
              We sent {codesSent > 1 ? 'a new code' : 'a code'} to {email}. Only the newest code works.
            </p>
            <label className="field">
              Six-digit code
              <input
                className="code"
                inputMode="numeric"
                autoComplete="one-time-code"
                value={code}
                onChange={(e) => setCode(e.target.value)}
              />
            </label>
            <Refusal error={error} />
            <button type="submit" className="primary" disabled={isBusy}>
              Sign in
            </button>
            <div className="row">
              <button type="button" onClick={send}>
                Send a new code
              </button>
              <button type="button" onClick={() => run(async () => setCodesSent(0))}>
                Use another email
              </button>
            </div>
          </Form>
        )}
      </main>
    </>
  );
}
