#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace gamenight::character {

struct Answer
{
    /// The object name of its button.
    QString name;
    QString label;
};

/// Asks in plain text, with Cancel beside the answers, of which the first is the default. Returns the name of the one
/// given, or nothing.
[[nodiscard]] QString askQuestion(QWidget *parent, const QString &question, const QList<Answer> &answers);

} // namespace gamenight::character
