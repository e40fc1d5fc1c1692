#pragma once

#include "bowling/model/league/week.h"

#include <QDialog>

#include <functional>

class QAction;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QPushButton;
class QScrollArea;
class QSpinBox;
class QVBoxLayout;

namespace gamenight {
class MessageLabel;
} // namespace gamenight

// What the league's forms are made of. The names are the objects', for tests to find them by.
namespace gamenight::bowling {

template <typename Object>
Object *named(const char *name, Object *object)
{
    object->setObjectName(QLatin1StringView(name));
    return object;
}

[[nodiscard]] QSpinBox *numberBox(const char *name, int lowest, int highest);
[[nodiscard]] QDoubleSpinBox *moneyBox(const char *name);
[[nodiscard]] Cents centsIn(const QDoubleSpinBox &box);
void setCents(QDoubleSpinBox &box, Cents amount);
[[nodiscard]] QComboBox *choiceBox(const char *name, const QStringList &choices);
/// With an icon, if one is named.
[[nodiscard]] QPushButton *pushButton(const char *name, const QString &text, const char *iconName = nullptr);
[[nodiscard]] QAction *menuAction(const char *name, const QString &text, QObject *parent);

[[nodiscard]] QFormLayout *addForm(QVBoxLayout &column);
/// The label also names the field for a screen reader.
void addField(QFormLayout &form, const QString &label, QWidget *field);
void addFlag(QFormLayout &form, QWidget *box);
/// A drawing at the foot of a column, in the room that the rest leaves, up to so many lines.
void addOrnament(QVBoxLayout &column, const QString &drawing, int lines);
/// It scrolls only where the room is short.
[[nodiscard]] QScrollArea *scrolling(QWidget *contents);

/// A question with OK and Cancel that stays open, and says why, if its answer is refused.
class EditDialog : public QDialog
{
public:
    EditDialog(const char *iconName, const QString &title, const QString &summary, QWidget *parent);

    [[nodiscard]] QVBoxLayout &body() const { return *m_body; }
    /// True if the answer was taken: `take` did not throw Error.
    bool run(const std::function<void()> &take);
    void accept() override;

private:
    QVBoxLayout *m_body;
    MessageLabel *m_problem;
    std::function<void()> m_take;
};

} // namespace gamenight::bowling
