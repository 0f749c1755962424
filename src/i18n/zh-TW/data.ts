import type * as en from '../en/data.ts';

export const panel: typeof en.panel = {
  title: '我的資料',
  purpose:
    '遊戲、成績、照片和音樂只儲存在這台裝置上。備份會把它們存成一個檔案，可以帶到安裝好的應用程式或新手機上。',
  backUp: '備份',
  restore: '還原',
  erase: '清除全部資料',
};

export const busy: typeof en.busy = {
  writing: '正在備份…',
  reading: '正在讀取檔案…',
  restoring: '正在還原…',
  erasing: '正在清除…',
};

export const ready: typeof en.ready = { title: '備份已建立', save: '儲存檔案' };

export const preview: typeof en.preview = {
  title: '還原這份備份？',
  made: (date) => `備份於 ${date}。`,
  games: '未完成的遊戲',
  results: '成績',
  pictures: '圖片',
  faces: '牌面照片',
  music: '音樂',
  settings: '設定',
  damaged: '另存的記錄',
  merges: '備份內容會與本機資料合併，設定以備份為準。',
  confirm: '確定還原',
};

export const erase: typeof en.erase = {
  title: '清除全部資料？',
  detail: '這台裝置上的遊戲、成績、照片、音樂和設定都會被刪除，無法找回。',
  confirm: '確定清除',
};

export const done: typeof en.done = {
  written: (name) => `已備份為 ${name}。建議在別處也存一份。`,
  restored: (games, results, media) =>
    `已還原 ${games} 局遊戲、${results} 筆成績和 ${media} 個圖片或音樂檔案。`,
  nothingNew: '已還原。備份裡的遊戲、成績和圖片，本機都已經有了。',
  displaced: (count) => `每種玩法只保留較新的一局，另有 ${count} 局未完成的遊戲已另行存放。`,
  erased: '全部資料已清除。',
};

export const problems: typeof en.problems = {
  empty: '這個檔案是空的。',
  'not-a-backup': '這個檔案不是連連看的備份。',
  'cut-off': '這份備份不完整，請重新複製或下載。',
  damaged: '這份備份已損壞。',
  newer: '資料來自更新版本的連連看，請先更新應用程式。',
  'too-large': '備份最大為 300 MB，這一份超出了上限。',
  unreadable: '無法讀取這個檔案。如果它在雲端，請先下載到本機。',
  'over-limit': '圖片和音樂會超過 150 MB 的上限，請先刪除本機上的一部分。',
  full: '儲存空間已滿，請先騰出一些空間。',
  refused: '瀏覽器不允許儲存。',
  unknown: '瀏覽器沒能完成這項操作，請再試一次。',
};

export const notes: typeof en.notes = { unchanged: '本機資料沒有改動。' };
