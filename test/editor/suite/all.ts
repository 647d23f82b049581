import { WORKSPACE } from '../workspace.mjs';
import { extension, reset } from './support';
import './language';

before(extension);
afterEach(() => reset(WORKSPACE));
