// Keeps a record for each check in the browser. Each has its own key, and is read afresh
// every time, so that one tab never writes over what another has decided elsewhere.

const KEY_START = "turtle-games decision ";

// The records that the browser refused. They last only while the page is open.
const unsaved = new Map();

// All pages that are opened from files share one storage, so a key says whose code it is about.
function keyOf(check) {
  return KEY_START + JSON.stringify([check.student.id, check.id, check.student.work, check.outOf]);
}

function readRecord(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key));
  } catch {
    return null;
  }
}

function writeRecord(key, record) {
  try {
    localStorage.setItem(key, JSON.stringify(record));
    unsaved.delete(key);
  } catch {
    unsaved.set(key, record);
  }
}

// The keys of every report's records, each with the ids that it starts with.
function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEY_START));
    return keys.map((key) => {
      const [studentId, checkId] = JSON.parse(key.slice(KEY_START.length));
      return { key, studentId, checkId };
    });
  } catch {
    return [];
  }
}

function canStore() {
  try {
    localStorage.setItem("turtle-games trial", "yes");
    localStorage.removeItem("turtle-games trial");
    return true;
  } catch {
    return false;
  }
}

const startedWithStorage = canStore();
const isSaving = () => startedWithStorage && unsaved.size === 0;
