import { rebuildReports, writeReports } from '../../reporters/pages/write-reports.ts';
import { RunFolder } from '../../store/run-folder.ts';

const [folder = '', builder] = process.argv.slice(2);
const before = process.cpuUsage();
(builder === 'rebuildReports' ? rebuildReports : writeReports)(new RunFolder(folder));
const { user, system } = process.cpuUsage(before);
console.log(JSON.stringify({ megabytes: process.resourceUsage().maxRSS / 1000, ms: (user + system) / 1000 }));
