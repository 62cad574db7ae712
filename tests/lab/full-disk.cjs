// Preloaded: once the file LAB_DISK_FULL exists, a write under SKIDPAD_OUT gets halfway and fails, as on a full disk.
const fs = require('node:fs');
const { syncBuiltinESMExports } = require('node:module');

const { LAB_DISK_FULL, SKIDPAD_OUT } = process.env;
for (const name of ['writeFileSync', 'appendFileSync']) {
  const write = fs[name];
  fs[name] = (file, data, ...rest) => {
    if (!String(file).startsWith(SKIDPAD_OUT) || !fs.existsSync(LAB_DISK_FULL)) return write(file, data, ...rest);
    // With a pattern in the flag, the files before that one still fit.
    if (!String(file).includes(fs.readFileSync(LAB_DISK_FULL, 'utf8'))) return write(file, data, ...rest);
    fs.writeSync(fs.openSync(file, name === 'appendFileSync' ? 'a' : 'w'), data.slice(0, data.length / 2));
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  };
}
syncBuiltinESMExports();
