#include "character/view/homebrew/json_form.h"

#include "character/view/widgets/measure_box.h"
#include "character/view/widgets/widget_tools.h"
#include "common/model/strings.h"
#include "common/view/plain_text.h"

#include <QCheckBox>
#include <QComboBox>
#include <QJsonArray>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QSpinBox>

namespace gamenight::character {

namespace {

/// An empty text takes its key away.
void putAtPath(QJsonObject &object, const QString &path, const QJsonValue &value)
{
    const QString key = path.section(u'/', 0, 0);
    if (key != path) {
        QJsonObject inner = object.value(key).toObject();
        putAtPath(inner, path.section(u'/', 1), value);
        object.insert(key, inner);
    } else if (value == QString()) {
        object.remove(key);
    } else {
        object.insert(key, value);
    }
}

} // namespace

void nameUnlisted(QComboBox *list, const QString &words)
{
    if (const int last = list->count() - 1;
        last > 0 && list->currentIndex() == last && list->currentData() == list->currentText()) {
        list->setItemText(last, shortened(words));
        list->setItemData(last, plainToolTip(words), Qt::ToolTipRole);
    }
}

JsonForm::JsonForm(QJsonObject json)
    : m_json(std::move(json))
{
}

void JsonForm::bind(const QString &path, QLineEdit *field)
{
    showText(field, at(path).toString());
    watch(path, [field] { return field->text().trimmed(); });
}

void JsonForm::bind(const QString &path, QPlainTextEdit *field)
{
    field->setPlainText(at(path).toString());
    watch(path, [field] { return field->toPlainText().trimmed(); });
}

void JsonForm::bind(const QString &path, QSpinBox *field)
{
    field->setValue(at(path).toInt());
    watch(path, [field] { return field->value(); });
}

void JsonForm::bind(const QString &path, MeasureBox *field)
{
    field->setAmount(at(path).toDouble());
    watch(path, [field] { return field->amount(); });
}

void JsonForm::bind(const QString &path, QCheckBox *field)
{
    field->setChecked(at(path).toBool(!at(path).isUndefined()));
    watch(path, [field] { return field->isChecked(); });
}

void JsonForm::bind(const QString &path, QComboBox *field)
{
    // A table by level has no spelling, and stays as it is unless another item is picked.
    keepUnlisted(field, at(path).isObject() ? u"…"_s : at(path).toVariant().toString());
    watch(path, [field] { return field->currentData().toString(); });
}

void JsonForm::bindWords(const QString &path, QComboBox *field)
{
    keepUnlisted(field, at(path).toVariant().toStringList().join(u' '));
    watch(path, [field] {
        return QJsonArray::fromStringList(field->currentData().toString().split(u' ', Qt::SkipEmptyParts));
    });
}

void JsonForm::bind(const QString &path, const QList<QCheckBox *> &fields)
{
    const QStringList ticked = at(path).toVariant().toStringList();
    for (QCheckBox *field : fields) {
        field->setChecked(ticked.contains(field->objectName()));
    }
    watch(path, [fields] {
        QJsonArray names;
        for (const QCheckBox *field : fields) {
            if (field->isChecked()) {
                names.append(field->objectName());
            }
        }
        return names;
    });
}

void JsonForm::writeWith(const QString &path, const QString &companion)
{
    std::ranges::find(m_bindings, companion, &Binding::path)->leader = path;
}

QJsonObject JsonForm::result() const
{
    QJsonObject json = m_json;
    for (const Binding &binding : m_bindings) {
        const bool isLed = json.contains(binding.leader) && !m_json.contains(binding.leader);
        if (const QJsonValue value = binding.read(); value != binding.initial || isLed) {
            putAtPath(json, binding.path, value);
        }
    }
    return json;
}

QJsonValue JsonForm::at(const QString &path) const
{
    QJsonValue value = m_json;
    for (const QString &key : path.split(u'/')) {
        value = value.toObject().value(key);
    }
    return value;
}

void JsonForm::watch(const QString &path, const std::function<QJsonValue()> &read)
{
    m_bindings.append({path, read, read()});
}

} // namespace gamenight::character
