// ES5. Listeners take a signal from Chrome 90, and dialogs came in iOS 15.4.
(function () {
  var ok;
  try {
    addEventListener('test', null, {
      get signal() {
        ok = window.HTMLDialogElement && document.body.replaceChildren;
        return undefined;
      }
    });
  } catch (_) {}
  if (ok) return;
  var box = document.createElement('div');
  box.setAttribute('role', 'alert');
  box.style.cssText =
    'position:fixed;top:0;right:0;bottom:0;left:0;overflow:auto;padding:1em;background:#fff;color:#000;font-size:20px';
  box.innerHTML =
    '<p lang="en">This browser is too old for Lianlian. Update it, or use Chrome 90 or later. On an iPhone or iPad, update to iOS 15.4 or later.</p><br>' +
    '<p lang="zh-CN">浏览器版本太旧，无法运行连连看。请更新浏览器，或使用 Chrome 90 及以上版本。iPhone 或 iPad 请更新到 iOS 15.4 及以上。</p>';
  document.getElementById('app').style.display = 'none';
  document.body.appendChild(box);
})();
