#include "dice/view/spoken_widget.h"

#include <QAccessibleWidget>

namespace gamenight::dice {
namespace {

class AccessibleSpokenWidget : public QAccessibleWidget
{
public:
    explicit AccessibleSpokenWidget(QWidget *spoken)
        : QAccessibleWidget(spoken, QAccessible::Graphic)
    {
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return QAccessibleWidget::text(kind == QAccessible::Value ? QAccessible::Description : kind);
    }
};

QAccessibleInterface *interfaceOfSpokenWidget(const QString & /*className*/, QObject *object)
{
    auto *spoken = qobject_cast<SpokenWidget *>(object);
    return spoken != nullptr ? new AccessibleSpokenWidget(spoken) : nullptr;
}

} // namespace

SpokenWidget::SpokenWidget(QWidget *parent)
    : QWidget(parent)
{
    QAccessible::installFactory(interfaceOfSpokenWidget);
}

void SpokenWidget::setSpokenValue(const QString &value)
{
    // AT-SPI only knows values that are numbers, but it reads out a description that changes.
    setAccessibleDescription(value);
}

} // namespace gamenight::dice
