#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace gamenight {

/// A passing note, as plain text, at the foot of the source's window. It replaces the last one, never takes the focus,
/// and is said by a screen reader. With `undo` it has an Undo button, for as long as the source lives and no other
/// step could be meant: call dismissToast() when that ends. Its parts are named "toastText" and "toastUndo".
void showToast(QWidget *source, const QString &text, const std::function<void()> &undo = {});
void dismissToast(QWidget *source);

} // namespace gamenight
