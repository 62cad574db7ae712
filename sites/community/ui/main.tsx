import { mountRouted } from '../../kit/ui/routing.tsx';
import { App } from './App.tsx';

mountRouted(<App />);
