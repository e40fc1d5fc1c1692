#pragma once

class QDateEdit;

namespace gamenight::bowling {

/// Has the field show dates in the language's short form, but with the whole year.
void showWholeYears(QDateEdit *field);

} // namespace gamenight::bowling
