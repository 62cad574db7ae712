import { mountRouted } from '../../kit/ui/routing.tsx';
import { App } from './App.tsx';
import './style.css';

mountRouted(<App />);
