import './strings.js';
import {addView} from '../core/views.js';

addView({name: 'import', draw: () => []});
