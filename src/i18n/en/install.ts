export const install = {
  title: 'Put Lianlian on your home screen',
  why: 'It opens like any app, fills the screen, and plays with no signal.',
  done: 'Lianlian is installed. Open it from your home screen.',
  moveData:
    'The installed app starts empty. To take your scores along, make a backup in Settings and restore it there.',
};

export const steps = {
  ios: [
    'Tap Share, the square with an arrow. It may be in the browser’s ⋯ menu.',
    'Scroll down, and tap “Add to Home Screen”.',
    'Tap “Add”.',
  ],
  android: [
    'Open the browser’s menu, ⋮ or ≡.',
    'Tap “Install app” or “Add to Home screen”.',
    'If there is neither, open this address in Chrome, Edge or Firefox.',
  ],
  wechat: [
    'WeChat cannot install apps. Tap ⋯ at the top right.',
    'Tap “Open in browser”.',
    'Tap Install there.',
  ],
  desktop: [
    'In Chrome or Edge, click the install icon at the end of the address bar.',
    'In Safari, choose File, then “Add to Dock”.',
    'In any other browser, a bookmark will do: the app still works offline.',
  ],
  insecure: [
    'This address is not secure, so the browser will neither install the app nor keep it for offline play.',
    'Open Lianlian at an address that begins with https://, or ask whoever hosts it for one.',
  ],
};
