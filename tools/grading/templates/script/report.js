// The class, as `data.rs` wrote it into the page.
"use strict";

const report = JSON.parse(document.getElementById("data").textContent);
const students = report.students;
const allChecks = students.flatMap((student) => student.checks);

// With this, a check alone says where the grader is.
for (const student of students) {
  for (const check of student.checks) {
    check.student = student;
  }
}
