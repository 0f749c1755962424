import { install } from './project.js';

install();
