"""The shapes of names that no dictionary could hold. The lists are model-written."""

import re

_ONLY_SURNAMES = (
    "王李刘陈杨赵吴徐孙朱郭林罗郑冯邓曹彭肖萧董袁潘蒋蔡杜吕沈姚卢崔谭汪廖贾邹孟邱尹薛郝龚邵"
)
_SURNAMES = _ONLY_SURNAMES + (
    "张黄周马胡何高梁谢宋唐许韩曾田于余叶程苏魏丁任姜钟陆范金石夏方白熊秦江雷龙史陶顾毛严武戴孔"
)
_TITLES = (
    "先生|女士|小姐|太太|老师|教授|医生|大夫|经理|老板|校长|主任|师傅|同学|阿姨|叔叔|爷爷|奶奶"
)
_FOR_FOREIGN_SOUNDS = (
    "阿埃艾爱安奥巴贝比彼波伯布查达戴丹德迪蒂顿多恩尔菲费芬弗夫福盖格戈哈汉赫华霍基吉加杰捷卡凯"
    "康科克库拉莱兰朗劳勒雷蕾里利莉丽林琳卢鲁露伦罗洛马玛迈麦曼梅蒙米密摩莫姆穆娜纳奈内尼妮诺欧"
    "帕佩皮普奇齐乔切琼瑞萨塞赛桑瑟森沙莎珊什史斯丝苏索塔泰坦汤特提图托瓦威韦维温沃乌西希谢辛逊"
    "雅亚娅耶伊约泽扎詹兹"
)

LONGEST_NAME = 9
SURNAME = re.compile(f"[{_SURNAMES}](?={_TITLES})|(?<=姓)[{_SURNAMES}]")
"""Where the words around it show that it is one."""
LIKELY_NAME = re.compile(f"[小老][{_SURNAMES}]|[{_FOR_FOREIGN_SOUNDS}]{{2,}}")
FULL_NAME = re.compile(f"[{_ONLY_SURNAMES}]..?")
POSSIBLE_NAME = re.compile(f"[小{_SURNAMES}]..?")
"""It may as well be plain words, so it needs a hint from the parser or from the word before."""
