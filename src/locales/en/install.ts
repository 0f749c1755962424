export const install = {
  install: {
    title: 'Put Lianlian on your home screen',
    why: 'It opens like any app, fills the screen, and plays with no signal.',
    done: 'Lianlian is installed. Open it from your home screen.',
  },
  afterwards: {
    title: 'Before you travel',
    empty: 'The installed app starts empty: it shares nothing with this browser.',
    steps: [
      'To carry your progress over, tap Back up in Settings here, and save the file.',
      'Open the installed app once while online, and wait until it says that it is ready to play offline.',
      'Tap Restore in its Settings, and choose the file.',
    ],
  },
  erasure: {
    safari:
      'This browser may erase your games and scores after a week without a visit. Install Lianlian to keep them, or make a backup in Settings.',
    wechat:
      'WeChat may erase your games and scores, and cannot save a backup. To keep what you play from now on, open Lianlian in your browser.',
    how: 'Show me how',
  },
  steps: {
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
  },
};

export const offline = {
  title: 'Offline play',
  ready: 'Ready. Every mode, picture and sound is on this device.',
  saving: 'Saving the app to this device. Stay online for a moment.',
  unavailable: 'Not ready. ',
  causes: {
    connection: 'The connection was lost. Saving goes on by itself when it returns.',
    'wrong-reply':
      'The network sent something else in place of the app. If this Wi-Fi has a sign-in page, sign in first.',
    storage: 'The browser could not store the files. Free some space on this device.',
    insecure: 'The browser keeps a copy only from an address that begins with https://.',
    refused: 'This browser, or its private mode, keeps no offline copy. Try Chrome, Edge, Firefox or Safari.',
  },
};
