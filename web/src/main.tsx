import { Layout } from './layout.js';
import { mount } from './shared/mount.js';
import { resumeSession } from './shared/session.js';
import './styles/index.css';

await resumeSession();
mount(<Layout />);
