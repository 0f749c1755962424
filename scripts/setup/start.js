import { runCommand } from '../cli/command.js';
import { build, install } from './project.js';

await runCommand(process.argv.slice(2), () => {
  install();
  build();
});
