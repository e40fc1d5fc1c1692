#include "bowling/view/parted_widget.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace gamenight::bowling {

namespace {

/// A screen reader may hold on to a part after it is gone, so each question checks that it still exists.
class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface
{
public:
    AccessiblePart(PartedWidget *widget, int index)
        : m_widget(widget)
        , m_index(index)
    {
    }

    [[nodiscard]] int index() const { return m_index; }

    bool isValid() const override { return m_widget && m_index < m_widget->partCount(); }
    QObject *object() const override { return nullptr; }
    QWindow *window() const override { return m_widget ? m_widget->window()->windowHandle() : nullptr; }
    QAccessibleInterface *parent() const override { return QAccessible::queryAccessibleInterface(m_widget); }
    QAccessibleInterface *child(int) const override { return nullptr; }
    QAccessibleInterface *childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface *) const override { return -1; }
    QString text(QAccessible::Text kind) const override { return kind == QAccessible::Name ? part().name : QString(); }
    void setText(QAccessible::Text, const QString &) override {}
    QAccessible::Role role() const override { return part().role; }

    QRect rect() const override
    {
        return isValid() ? part().rect.translated(m_widget->mapToGlobal(QPoint())) : QRect();
    }

    QAccessible::State state() const override
    {
        QAccessible::State state;
        state.invalid = !isValid();
        state.focusable = isValid();
        state.focused = isValid() && m_widget->hasFocus() && m_widget->currentPart() == m_index;
        return state;
    }

    void *interface_cast(QAccessible::InterfaceType type) override // NOLINT(readability-identifier-naming)
    {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface *>(this) : nullptr;
    }

    QStringList actionNames() const override { return {pressAction()}; }
    QStringList keyBindingsForAction(const QString &) const override { return {}; }

    void doAction(const QString &name) override
    {
        if (isValid() && name == pressAction()) {
            m_widget->activatePart(m_index);
        }
    }

private:
    [[nodiscard]] PartedWidget::Part part() const { return isValid() ? m_widget->part(m_index) : PartedWidget::Part{}; }

    QPointer<PartedWidget> m_widget;
    int m_index;
};

/// Its children are the parts, then any real child widgets.
class AccessibleParts : public QAccessibleWidget
{
public:
    explicit AccessibleParts(PartedWidget *widget)
        : QAccessibleWidget(widget, QAccessible::Grouping)
    {
    }

    ~AccessibleParts() override
    {
        for (const QAccessible::Id id : std::as_const(m_ids)) {
            QAccessible::deleteAccessibleInterface(id);
        }
    }

    int childCount() const override { return partCount() + QAccessibleWidget::childCount(); }

    QAccessibleInterface *child(int index) const override
    {
        if (index < 0 || index >= partCount()) {
            return QAccessibleWidget::child(index - partCount());
        }
        if (!m_ids.contains(index)) {
            m_ids.insert(index, QAccessible::registerAccessibleInterface(new AccessiblePart(parted(), index)));
        }
        return QAccessible::accessibleInterface(m_ids.value(index));
    }

    int indexOfChild(const QAccessibleInterface *child) const override
    {
        if (const auto *part = dynamic_cast<const AccessiblePart *>(child)) {
            return part->index();
        }
        const int index = QAccessibleWidget::indexOfChild(child);
        return index < 0 ? index : partCount() + index;
    }

    QAccessibleInterface *focusChild() const override
    {
        const bool onPart = parted() != nullptr && parted()->hasFocus() && parted()->currentPart() >= 0;
        return onPart ? child(parted()->currentPart()) : QAccessibleWidget::focusChild();
    }

private:
    /// Null while the widget is being destroyed.
    [[nodiscard]] PartedWidget *parted() const { return qobject_cast<PartedWidget *>(object()); }
    [[nodiscard]] int partCount() const { return parted() != nullptr ? parted()->partCount() : 0; }

    mutable QHash<int, QAccessible::Id> m_ids;
};

QAccessibleInterface *createAccessibleParts(const QString &, QObject *object)
{
    auto *widget = qobject_cast<PartedWidget *>(object);
    return widget != nullptr ? new AccessibleParts(widget) : nullptr;
}

} // namespace

PartedWidget::PartedWidget(QWidget *parent)
    : QWidget(parent)
{
    // Qt keeps a factory only once.
    QAccessible::installFactory(createAccessibleParts);
    setFocusPolicy(Qt::StrongFocus);
}

void PartedWidget::announceCurrentPart()
{
    if (!QAccessible::isActive() || !hasFocus() || currentPart() < 0) {
        return;
    }
    QAccessibleInterface *current = QAccessible::queryAccessibleInterface(this)->child(currentPart());
    for (const QAccessible::Event type : {QAccessible::NameChanged, QAccessible::Focus}) {
        QAccessibleEvent event(current, type);
        QAccessible::updateAccessibility(&event);
    }
}

void PartedWidget::focusInEvent(QFocusEvent *event)
{
    QWidget::focusInEvent(event);
    announceCurrentPart();
}

} // namespace gamenight::bowling
