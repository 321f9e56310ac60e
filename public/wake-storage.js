// Opening the database takes as long as loading the app, so the two are begun together. This one only warms it up.
try {
  const opening = indexedDB.open('go-bag');
  opening.onupgradeneeded = () => opening.transaction.abort();
  opening.onerror = (event) => event.preventDefault();
  opening.onsuccess = () => {
    const letGo = () => opening.result.close();
    opening.result.onversionchange = letGo;
    setTimeout(letGo, 2000);
  };
} catch {
  // Where storage is denied, the app says so itself.
}
