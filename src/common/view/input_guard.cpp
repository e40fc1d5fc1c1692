#include "common/view/input_guard.h"

#include "common/model/safe_text.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QLineEdit>
#include <QValidator>

namespace gamenight {
namespace {

/// What is typed or pasted into any box must not turn round the text that it will later stand beside.
class OneWayText : public QValidator
{
public:
    using QValidator::QValidator;

    State validate(QString &text, int &cursor) const override
    {
        cursor = static_cast<int>(withoutDirectionControls(text.left(cursor)).size());
        text = withoutDirectionControls(text);
        return Acceptable;
    }
};

bool turnsWithWheel(const QObject *object)
{
    return qobject_cast<const QAbstractSpinBox *>(object) != nullptr ||
           qobject_cast<const QComboBox *>(object) != nullptr;
}

class InputGuard : public QObject
{
public:
    using QObject::QObject;

    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Polish && watched->isWidgetType()) {
            adopt(*static_cast<QWidget *>(watched));
        }
        // The wheel, on its way down a page, must not change a box that passes under the pointer.
        if (event->type() == QEvent::Wheel && turnsWithWheel(watched)) {
            event->ignore();
            return true;
        }
        return false;
    }

private:
    static void adopt(QWidget &widget)
    {
        if (auto *box = qobject_cast<QLineEdit *>(&widget); box != nullptr && box->validator() == nullptr) {
            box->setValidator(new OneWayText(box));
        }
        if (turnsWithWheel(&widget) && widget.focusPolicy() == Qt::WheelFocus) {
            widget.setFocusPolicy(Qt::StrongFocus);
        }
    }
};

} // namespace

void guardInput()
{
    QCoreApplication::instance()->installEventFilter(new InputGuard(QCoreApplication::instance()));
}

} // namespace gamenight
