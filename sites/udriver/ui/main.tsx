import { mountRouted } from '../../kit/ui/routing.tsx';
import { pageData } from '../../kit/ui/setup.ts';
import type { PageData } from '../model.ts';
import { App } from './App.tsx';
import { SignIn } from './SignIn.tsx';

const { rider } = pageData<PageData>();
mountRouted(rider ? <App rider={rider} /> : <SignIn />);
