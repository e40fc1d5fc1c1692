#pragma once

#include <QString>

#include "common/model/output_file.h"
#include <functional>
#include <optional>

class QDialog;
class QWidget;

// The dialogs that every tab needs. All texts are shown as plain text, so they may hold users' words.
namespace gamenight {

/// Returns at once: the box stays open over the parent's window. Its object name is "errorBox".
void showError(QWidget *parent, const QString &message);

/// Runs the work of a slot, and shows what it throws. False if it threw.
bool attempt(QWidget *parent, const std::function<void()> &work);

/// Asks before a step that cannot be undone. The verb is the label of the button that goes ahead.
[[nodiscard]] bool confirm(QWidget *parent, const QString &question, const QString &verb);

/// The same, for a dialog that would lose what was typed: it is rejected if the user goes ahead.
void rejectIfConfirmed(QDialog &dialog, const QString &question, const QString &verb);

/// Empty if cancelled. Both start in the folder last used.
[[nodiscard]] QString askFileToOpen(QWidget *parent, const QString &title, const QString &filter);
/// The suggested name's suffix is added to a name that has none. It asks before an existing file is replaced, and
/// shows why a place is refused.
[[nodiscard]] std::optional<OutputFile> askFileToSave(QWidget *parent, const QString &title,
                                                      const QString &suggestedName, const QString &filter);
/// Names the data folder that askFileToSave() guards for this window and all that it opens.
void guardDataFolder(QWidget *window, const QString &dataDir);

} // namespace gamenight
