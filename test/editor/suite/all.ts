import { WORKSPACE } from '../workspace.mjs';
import { extension, reset } from './support';
import './language';
import './changes';
import './views';

before(extension);
afterEach(() => reset(WORKSPACE));
