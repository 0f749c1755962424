import type * as en from '../en/pictures.ts';

export const pictures: typeof en.pictures = {
  chooser: {
    title: '選擇圖片',
    file: '我的照片',
    camera: '拍照',
    drop: '也可以把圖片拖到這裡，或直接貼上。',
    privacy: '你的圖片只儲存在本機，不會上傳。',
    reading: '正在開啟圖片…',
    keeping: '正在儲存圖片…',
    numbers: '純數字',
  },
  library: {
    title: '我的圖片',
    item: (name) => `我的圖片：${name}`,
    delete: (name) => `刪除 ${name}`,
    restore: '找回',
  },
  crop: {
    title: '裁切圖片',
    how: '拖曳調整位置，雙指縮放。',
    corner: '拖曳、縮放來取景。打叉的一角會被拿掉，別把人臉放在那裡。',
    keys: '取景框中的圖片。方向鍵移動，加號和減號縮放。',
    zoom: '縮放',
    shape: '形狀',
    shapes: { square: '方形', wide: '橫向', tall: '直向', whole: '整張' },
    use: '使用圖片',
  },
  problems: {
    empty: '這個檔案是空的。',
    tooManyBytes: (megabytes, limit) => `檔案太大：有 ${megabytes} MB，上限是 ${limit} MB。`,
    tooManyPixels: (megapixels, limit) =>
      `圖片太大：有 ${megapixels / 100} 億像素，上限是 ${limit / 100} 億。`,
    unsupported: (format) => `這個瀏覽器打不開這張 ${format} 圖片，請先轉存為 JPEG 或 PNG。`,
    damaged: '圖片已損壞或不完整。',
    'not-a-picture': '這個檔案不是圖片。',
    unreadable: '讀不到這個檔案，它可能已被移動或刪除。',
    'no-memory': '記憶體不足，打不開這張圖片。',
  },
  storage: {
    full: '本機儲存空間已滿，沒有做任何改動。',
    refused: '瀏覽器不允許儲存資料，沒有做任何改動。',
    overLimit: (limit, pictures, music) =>
      `圖片和音樂總共最多 ${limit} MB。請刪除一些圖片（現有 ${pictures} MB）${
        music > 0 ? `，或在設定裡移除自選音樂（${music} MB）` : ''
      }，然後再試。`,
  },
  music: {
    title: '自選音樂',
    invitation: (limit) => `用自己的 MP3 或其他音訊檔案作背景音樂，最大 ${limit} MB，只儲存在本機。`,
    choose: '選擇音樂',
    change: '更換音樂',
    remove: '移除',
    checking: '正在檢查音樂…',
    unplayable: '瀏覽器無法播放這個檔案，它可能已損壞，或者不是音訊。',
    soundless: '這是一段沒有聲音的影片，不能用作音樂。',
    removed: (name) => `已移除 ${name}。`,
    others: '本機還存有',
    use: '播放這首',
  },
};

export const photos: typeof en.photos = {
  album: {
    photo: (number) => `照片 ${number}`,
    deleted: '已刪除的照片',
    invitation: '把家人的笑臉放到牌上吧。可以一次選多張，照片只儲存在本機。',
    count: (count) => `共 ${count} 張，只儲存在本機。圖案不夠時，會用這個玩法原有的圖案補足。`,
    total: (count) => `共 ${count} 張，只儲存在本機。`,
    name: '名字',
    nameFor: (number) => `照片 ${number} 的名字`,
    add: '新增照片',
    refused: (file, cause) => `${file}：${cause}`,
    twin: (number) => `它和照片 ${number} 看起來一樣，放到牌上會分不清。請換個取景，或另選一張。`,
  },
  decks: {
    first: '我的照片',
    unnamed: '照片',
    choose: '用哪組照片',
    workshop: '幫照片取名，或再做一組',
  },
  adding: {
    title: (number, all) => `第 ${number} 張，共 ${all} 張`,
    skip: '跳過',
    stop: '停止',
  },
};
